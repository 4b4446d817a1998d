FROM python:3.13-slim

COPY . /source
RUN python -m venv /opt/longtable \
 && /opt/longtable/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source \
 && useradd --system --uid 10001 longtable \
 && install -d -o longtable /data

ENV PATH=/opt/longtable/bin:$PATH \
    LONGTABLE_DATABASE=/data/longtable.sqlite3
USER longtable
WORKDIR /data
VOLUME /data

HEALTHCHECK --interval=5m --timeout=1m --start-period=2m CMD ["longtable", "doctor", "--quick"]
ENTRYPOINT ["longtable"]
CMD ["run"]
