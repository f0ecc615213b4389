FROM python:3.13-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --system --uid 10001 ecarte \
    && install -d -o ecarte -m 0700 /data

USER ecarte
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=5m CMD ["ecarte", "status"]
ENTRYPOINT ["ecarte"]
CMD ["run"]
