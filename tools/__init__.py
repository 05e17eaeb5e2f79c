"""What contributors run. It is not installed."""
