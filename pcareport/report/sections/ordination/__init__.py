"""What the reports of all ordinations share."""
