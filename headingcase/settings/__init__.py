"""Every option, declared once, and the layers that set them."""
