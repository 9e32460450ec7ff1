"""The training of the bundled volumetric networks: partial labels, simulation, pseudo-labels."""
