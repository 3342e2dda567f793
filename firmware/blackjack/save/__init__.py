"""What the device remembers, and how it is stored. Imports only core and coach."""
