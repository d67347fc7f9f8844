"""The model loop: what a model is told, the tools it gets, and what the person sees of it."""
