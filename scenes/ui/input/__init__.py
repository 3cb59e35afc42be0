"""Every device, and the one place that decides whether a press is deliberate."""
