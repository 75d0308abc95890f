"""The server under a fixed load, against a bare relay. Run it with `python -m bench.load`."""
