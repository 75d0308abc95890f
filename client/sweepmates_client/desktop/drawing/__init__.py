"""Paints a scene. It knows nothing of rooms."""
