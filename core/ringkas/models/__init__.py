"""What every model shares: its folder and manifest, its graphs, and the device that runs them."""
