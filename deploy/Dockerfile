# From the project's root: docker build -f deploy/Dockerfile -t steward .
FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/steward \
    && /opt/steward/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.13-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home steward \
    && install -d -o steward -m 700 /data /backups
COPY --from=build /opt/steward /opt/steward
ENV PATH=/opt/steward/bin:$PATH \
    STEWARD_HOME=/data \
    HF_HOME=/data/models \
    STEWARD_WEBHOOK_HOST=0.0.0.0
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8080/readyz')"]
ENTRYPOINT ["steward"]
CMD ["serve"]
