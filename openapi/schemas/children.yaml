Child:
  type: object
  x-columns: [child_cid, name, status]
  description: A customer that a parent manages.
  required: [child_cid]
  properties:
    child_cid: { $ref: "../components/fields.yaml#/ChildCid" }
    child_gcid:
      type: string
      description: Another ID of the child. Its meaning is not published.
      example: 1123456789abcdef0123456789abcdef
    child_of:
      type: string
      description: The parent's CID.
      example: 0123456789abcdef0123456789abcdef
    name:
      type: string
      description: The child's name.
      example: Example Retail
    status:
      type: string
      description: The state of the child. Its values are not published.
      example: active
    checksum:
      type: string
      description: The two characters that the console shows after the CID.
      example: 1A
    domains:
      type: array
      nullable: true
      description: The child's domains.
      items: { type: string, example: example.com }

ChildLookupRequest:
  type: object
  description: The children to look up.
  additionalProperties: false
  required: [ids]
  properties:
    ids:
      type: array
      minItems: 1
      x-format: id-list
      description: The children's CIDs.
      items: { $ref: "../components/fields.yaml#/ChildCid" }
