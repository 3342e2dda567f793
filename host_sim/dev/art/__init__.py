"""The art as editable text, and the packer that turns it into firmware."""
