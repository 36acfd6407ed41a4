"""What a change of the catalog does to answers, and the watching of saved questions."""
