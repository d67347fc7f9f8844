name: Italiano
