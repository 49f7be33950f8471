"""Makes go9's embedded network. Run it as `python -m training`."""
