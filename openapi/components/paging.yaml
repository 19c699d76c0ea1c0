# The values of x-pagination.
UserPaging: { style: offset, pageSize: 500, x-evidence: documented }

WindowPaging: &window { style: offset, pageSize: 100, window: 10000, x-evidence: sdk }

ImagePaging:
  <<: *window
  seek:
    field: first_seen
    identity:
      - cid
      - registry
      - repository
      - tag
      - image_id
      - image_digest
      - cve_id
      - package_name_version
      - detection_name
    x-evidence: assumed

CursorPaging: { style: cursor, pageSize: 10000, x-evidence: documented }
