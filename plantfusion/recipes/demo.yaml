# Two tiny networks from scratch: seconds to train, and nothing to download.
experts:
  - {name: small_cnn, arguments: {widths: [8, 16, 32]}}
  - {name: small_cnn, arguments: {widths: [16, 32]}}
pretrained: false
image_size: 64
lr: 2.0e-3
epochs: 5
min_epoch_photos: 640
refine_epochs: 2
augment: {horizontal_flip: true, quarter_turns: true}
