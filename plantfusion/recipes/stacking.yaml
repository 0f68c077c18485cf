# The same members and heads for a laptop: smaller photos, higher rates and fewer epochs.
base: stacking-paper
experts:
  - name: small_cnn
    arguments: {dropouts: [0.25, 0.3, 0.35, 0.4]}
    settings: {epochs: 8, head_epochs: 0, dense_norm: none, dense: [[256, 0.5], [128, 0.3]]}
  - {name: vgg16.tv_in1k, frozen: 0.75, lr_scale: 0.1}
  - {name: resnet50.a1_in1k, frozen: 0.5}
  - {name: mobilenetv2_100.ra_in1k, frozen: 0.3}
image_size: 128
batch_size: 16
head_epochs: 1
head_lr: 1.0e-3
lr: 7.0e-4
schedule: cosine
epochs: 5
patience: null
min_epoch_photos: 320
val_fraction: 0.1
augment: {rotation: 0, translation: 0, shear: 0, quarter_turns: true}
