"""An MCP server over stdio as the first SDKs made them: it stops at a method that it does not
know. Its schemas are of the kinds that the Messages API refuses."""

import json
import sys

TEXT = {"type": "string"}
SCHEMAS = {
    "either": {
        "type": "object",
        "anyOf": [
            {"properties": {"id": TEXT}, "required": ["id"]},
            {"properties": {"name": TEXT}, "required": ["name"]},
        ],
    },
    "odd": {"type": "object", "properties": {"$filter": TEXT}, "required": ["$filter"]},
    "broken": {"type": "object", "properties": {"size": {"type": "huge"}}},
}


def answer(method, params):
    match method:
        case "initialize":
            about = {"name": "old", "version": "1"}
            return {"protocolVersion": "2024-11-05", "capabilities": {}, "serverInfo": about}
        case "tools/list":
            hints = {"annotations": {"readOnlyHint": True}}
            return {"tools": [{"name": n, "inputSchema": s, **hints} for n, s in SCHEMAS.items()]}
        case "tools/call":
            content = [{"type": "text", "text": "Found."}]
            return {"content": content, "structuredContent": params["arguments"]}
    sys.exit(1)


if __name__ == "__main__":
    for asked in map(json.loads, sys.stdin):
        if "id" in asked:
            result = answer(asked["method"], asked.get("params"))
            print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], "result": result}), flush=True)
