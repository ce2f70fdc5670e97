"""Stored packs and classes."""
