# The default with a DINOv2 four times the size, for longer and on more views.
base: default
experts:
  - name: convnext_tiny.fb_in22k
    taps: [stages.0, stages.1, stages.2.blocks.2, stages.2, stages.3]
    frozen: 0.55
  - name: vit_base_patch14_reg4_dinov2.lvd142m
    taps: [blocks.2, blocks.5, blocks.8, blocks.11]
    frozen: 0.54
    lr_scale: 0.2
views: 3
epochs: 3
