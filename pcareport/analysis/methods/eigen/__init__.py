"""What CA, DCA, RDA and CCA share: they place rows and variables on the same axes."""
