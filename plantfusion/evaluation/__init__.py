"""Scoring predictions and checking datasets. Knows no model class."""
