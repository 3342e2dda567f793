"""What people type and save: cards, rules, scripts and board files."""
