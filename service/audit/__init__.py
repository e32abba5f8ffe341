"""The audit: archives, and the checks that let anyone trust a history without trusting its server."""
