# What `distill` trains: a phone-sized network, mostly on small photos.
model: single
experts: [efficientnet_b0.ra_in1k]
epochs: 36
resolutions: [0.57, 0.57, 0.57, 0.71, 0.71, 0.71, 1.0]
keep_shape: true
batch_size: 32
min_epoch_photos: 320
lr: 2.0e-3
head_lr: 2.0e-3
schedule: cosine
weight_decay: 0.05
label_smoothing: 0.1
dropout: 0.1
augment:
  zoom: 0.6
  warp_share: 0.5
  horizontal_flip: true
  quarter_turns: true
  brightness: 0.2
  contrast: 0.15
