"""Who can see and do what in a channel, and whether Discord can be reached at all."""
