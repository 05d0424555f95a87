"""The City That Never Sleeps: New York gangs buy land, charge tolls and fight duels with secret weapons."""
