"""Panel controllers, over a bus that is passed in."""
