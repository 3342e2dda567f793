"""The screens, by area. routes.py names them; none imports another that it leads to."""
