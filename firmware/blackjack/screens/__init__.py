"""The screens, by area. None imports another that it leads to; see routes.py."""
