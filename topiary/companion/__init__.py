"""What people do with the companion, a function for each. It ties the stores together."""
