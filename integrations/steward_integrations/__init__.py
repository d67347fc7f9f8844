"""Adapters for outside services. They translate, and decide nothing."""
