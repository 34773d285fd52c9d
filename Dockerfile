FROM python:3.11-slim

COPY . /src
RUN python -m venv /opt/golf && /opt/golf/bin/pip install --no-cache-dir "/src[postgres]"
RUN useradd --uid 10001 golf && install -d -o golf -g golf -m 700 /var/lib/golf

ENV PATH=/opt/golf/bin:$PATH GOLF_DATA_DIR=/var/lib/golf
USER 10001
VOLUME /var/lib/golf
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["golf-solitaire"]
CMD ["--bind", "0.0.0.0:8000"]
