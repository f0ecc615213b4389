"""The clubhouse, the guide, and the settings of members and moderators."""
