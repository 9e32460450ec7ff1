# docker build -t gyri .
# apptainer build gyri.sif docker-daemon://gyri:latest
FROM python:3.15-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE NOTICE ./
COPY src src
RUN python -m venv /opt/gyri && /opt/gyri/bin/pip install --no-cache-dir --only-binary :all: .

FROM python:3.15-slim
COPY --from=build /opt/gyri /opt/gyri
# Apptainer mounts the host's home directory, whose packages and settings must not leak in.
ENV PATH=/opt/gyri/bin:$PATH PYTHONNOUSERSITE=1 MPLCONFIGDIR=/tmp/matplotlib
ENTRYPOINT ["gyri"]
CMD ["--help"]
