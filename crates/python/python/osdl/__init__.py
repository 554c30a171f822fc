"""Zones, perception, decisions, paths and seeded content for games."""
