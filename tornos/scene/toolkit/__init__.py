"""What every page is drawn and pressed with."""
