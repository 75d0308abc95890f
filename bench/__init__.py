"""Speed and memory, as ratios from one run. Run each as `python -m bench.NAME`."""
