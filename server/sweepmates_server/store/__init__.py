"""Journals and results behind one interface."""
