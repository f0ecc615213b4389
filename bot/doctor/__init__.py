"""What `ecarte doctor` examines, and what it tries in a channel."""
