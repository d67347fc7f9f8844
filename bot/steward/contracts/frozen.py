from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Immutable data that survives a round trip through JSON."""

    model_config = ConfigDict(
        frozen=True, ser_json_bytes="base64", val_json_bytes="base64", defer_build=True
    )
