"""Our own pictures: cards, scenes and plots."""
