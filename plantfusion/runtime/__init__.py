"""What prediction needs, and the small helpers that every layer shares. Imports no torch."""
