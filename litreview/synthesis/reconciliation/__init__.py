"""What the reruns found, beside what the studies reported."""
