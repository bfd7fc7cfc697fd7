"""What the terms of a design explain. All methods share this section."""
