# The default's experts, for longer, on larger photos and with more augmentation.
base: default
epochs: 16
resolutions: [0.5, 0.5, 0.75, 0.75, 1.0]
augment: {zoom: 0.6, contrast: 0.15}
