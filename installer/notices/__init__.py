"""The `licences` folder that ships beside a frozen program."""
