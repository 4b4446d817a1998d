ARG BASE=python:3.13-slim

FROM ${BASE} AS build
COPY . /source
RUN python3 -m venv /opt/longtable \
 && /opt/longtable/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source \
 && /opt/longtable/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
RUN useradd --system --uid 10001 longtable && install -d -o longtable -g longtable /data
COPY --from=build /opt/longtable /opt/longtable

ENV PATH=/opt/longtable/bin:$PATH \
    LONGTABLE_DATABASE=/data/longtable.sqlite3
USER 10001
WORKDIR /data
VOLUME /data

HEALTHCHECK --interval=5m --timeout=1m --start-period=3m CMD ["longtable", "doctor", "--quick"]
ENTRYPOINT ["longtable"]
CMD ["run"]
