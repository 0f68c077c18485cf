# AFS for a laptop: only the top of each backbone is tuned, so its five folds share one trunk.
base: afs-paper
experts:
  - {name: tf_efficientnetv2_s.in21k_ft_in1k, frozen: 0.85}
  - {name: mobilenetv2_100.ra_in1k, frozen: 0.75}
  - {name: resnet18.a1_in1k, frozen: 0.7}
image_size: 160
batch_size: 16
lr: 1.0e-3
head_lr: 3.0e-3
schedule: cosine
dropout: 0.1
epochs: 2
patience: null
min_epoch_photos: 320
