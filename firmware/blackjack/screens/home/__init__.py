"""The title, the home screen, and what lies behind its small pictures."""
