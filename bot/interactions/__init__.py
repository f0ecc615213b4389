"""What cogs are built on: the base cog, the click router, the flood limit, the error path and `Reply`."""
